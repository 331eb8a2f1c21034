import { expect, test } from "vitest";
import { findNodeCode } from "./python-node-code.ts";

const program = {
  "main.py": `from nodes import look_up as find
@traced
async def plan(state):
    return {}

def retry(state): ...
builder.add_node(plan, error_handler=retry)
builder.add_node("inline", lambda state: {
}).add_node("find", action=find)
tools = ToolNode([])
builder.add_sequence([("tools", tools), retry])
for name, action in pairs: builder.add_node(name, action)
def inner():
    def plan(state): ...
    return StateGraph(State).add_node("plan", plan)
@task
def fetch(): ...
`,
  "nodes.py": "\ndef look_up(state):\n    pass\n",
};

function find(name, line?, functionName?, now = program) {
  const location = line && { file: "main.py", line };
  const lines = findNodeCode({ name, location, functionName }, now, program);
  return lines && `${lines.file} ${lines.first}-${lines.last}`;
}

test.each([
  ["a decorated function that names its node", ["plan", 7, "plan"], "main.py 2-4"],
  ["an error handler", ["__error_handler__plan"], "main.py 6-6"],
  ["a lambda", ["inline", 8], "main.py 8-9"],
  ["a function renamed on import", ["find", 9, "look_up"], "nodes.py 2-3"],
  ["a runnable in a sequence", ["tools", 11], "main.py 10-10"],
  ["a function passed through a loop", ["n1", 12, "look_up"], "nodes.py 2-3"],
  ["a second node of the same name", ["plan", 15, "plan"], "main.py 14-14"],
  ["a functional task", ["fetch"], "main.py 16-17"],
] as const)("%s is found", (_, [name, line, functionName], expected) => {
  expect(find(name, line, functionName)).toBe(expected);
});

test("code that has moved is followed, and code that has gone is not guessed at", () => {
  const edited = (text) => ({ "main.py": text });
  expect(find("inline", 8, undefined, edited(`\n\n${program["main.py"]}`))).toBe("main.py 10-11");
  expect(find("inline", 8, undefined, edited("\n".repeat(20)))).toBeUndefined();
});
