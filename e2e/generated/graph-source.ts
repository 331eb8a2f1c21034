const OFFERS = {
  throws: (name) => `throw new Error("${name} failed");`,
  overwrites: (name, update) => `const update = { ...${update}, last: "${name}" };`,
  "is silent": () => "const update = {};",
};

/** Writes one shape as TypeScript that builds its graph, for `graph-driver.ts` to run. */
export function graphSource(shape): string {
  const lines = [];
  let count = 0;

  function addNode(graph, work, { returns = "update", options = {}, first = "" } = {}) {
    const name = `n${count++}`;
    const pause = (delay) =>
      delay === undefined ? "" : `await sleep(${delay} + (state.item ?? 0));`;
    const asks = shape.checkpoints ? work.asks : 0;
    const update = `{ log: ["${name}"], total: ${work.adds}, visits: { ${name}: 1 } }`;
    const body = [
      `say("${name}", state.item ?? state.total);`,
      pause(work.before),
      first,
      ...Array.from({ length: asks }, (_, i) => `say(interrupt("${name}.${i}." + state.item));`),
      pause(work.after),
      work.tells ? "getWriter()?.(here());" : "",
      work.after === undefined ? "" : "say(here());",
      OFFERS[work.ends]?.(name, update) ?? `const update = ${update};`,
      `return ${returns};`,
    ]
      .filter(Boolean)
      .join(" ");
    const head = `${body.includes("await") ? "async " : ""}(state: Input)`;
    lines.push(`${graph}.addNode("${name}", ${head} => { ${body} }, ${JSON.stringify(options)});`);
    return name;
  }

  const edge = (graph, from, to) =>
    lines.push(`${graph}.addEdge(${JSON.stringify(from)}, "${to}");`);
  const route = (graph, from, router, map?) =>
    lines.push(
      `${graph}.addConditionalEdges("${from}", (state: Input) => ${router}, ${JSON.stringify(map)});`,
    );
  const oneOf = (names) => `${JSON.stringify(names)}[state.total % ${names.length}]`;
  const command = (goto, more = "") => `new Command({ update, goto: ${goto}${more} })`;
  const plain = (graph, options?) => addNode(graph, { adds: 1 }, { options });

  function addAll(graph, parts) {
    const added = parts.map((part) => add(graph, part));
    return [added.map(([entry]) => entry), added.map(([, exit]) => exit)];
  }

  function gather(graph, exits, options?) {
    const exit = plain(graph, options);
    for (const from of exits) edge(graph, from, exit);
    return exit;
  }

  function newGraph() {
    const graph = `g${count++}`;
    lines.push(`const ${graph} = new StateGraph(State);`);
    return graph;
  }

  /** Each adds a part to a graph, and gives the names of its first and last nodes. */
  const KINDS = {
    node: (graph, { work }) => Array(2).fill(addNode(graph, work)),
    chain(graph, { parts }) {
      const [entries, exits] = addAll(graph, parts);
      entries.slice(1).forEach((entry, i) => edge(graph, exits[i], entry));
      return [entries[0], exits.at(-1)];
    },
    branch(graph, { work, parts, mapped }) {
      const [entries, exits] = addAll(graph, parts);
      const entry = addNode(graph, work);
      const map = Object.fromEntries(entries.map((name) => [`to ${name}`, name]));
      if (mapped) route(graph, entry, oneOf(Object.keys(map)), map);
      else route(graph, entry, oneOf(entries));
      return [entry, gather(graph, exits)];
    },
    command(graph, { work, parts }) {
      const [ends, exits] = addAll(graph, parts);
      const entry = addNode(graph, work, { returns: command(oneOf(ends)), options: { ends } });
      return [entry, gather(graph, exits)];
    },
    loop(graph, { inner, rounds }) {
      const [entry, last] = add(graph, inner);
      const [test, exit] = [gather(graph, [last]), plain(graph)];
      route(graph, test, `state.visits.${test} % ${rounds} ? "${entry}" : "${exit}"`, [
        entry,
        exit,
      ]);
      return [entry, exit];
    },
    join(graph, { work, parts, by }) {
      const [entries, exits] = addAll(graph, parts);
      const entry = addNode(graph, work);
      for (const to of entries) edge(graph, entry, to);
      return [entry, gather(graph, by === "list" ? [exits] : exits, { defer: by === "defer" })];
    },
    send(graph, { work, worker, count, by }) {
      const target = addNode(graph, worker);
      const items = JSON.stringify([2, 0, 1].slice(0, count));
      const sends = `${items}.map((item) => new Send("${target}", { ...state, item }))`;
      const sending =
        by === "command" ? { returns: command(sends), options: { ends: [target] } } : {};
      const entry = addNode(graph, work, sending);
      if (by === "router") route(graph, entry, sends, [target]);
      return [entry, gather(graph, [target])];
    },
    subgraph(graph, { work, inner, as }) {
      const child = newGraph();
      const [first, last] = add(child, inner);
      edge(child, "__start__", first);
      if (as === "call") {
        const call = `say((await ${child}.compile().invoke({ total: state.total })).log);`;
        return Array(2).fill(addNode(graph, work, { first: call }));
      }
      const [name, exit] = [`sub${count++}`, plain(graph)];
      if (as === "node") edge(graph, name, exit);
      else
        edge(
          child,
          last,
          addNode(child, work, { returns: command(`"${exit}"`, ", graph: Command.PARENT") }),
        );
      lines.push(`${graph}.addNode("${name}", ${child}.compile(), { ends: ["${exit}"] });`);
      return [name, exit];
    },
  };
  const add = (graph, part) => KINDS[part.kind](graph, part);

  const { parts, ...settings } = shape;
  const graph = newGraph();
  edge(graph, "__start__", add(graph, { kind: "chain", parts })[0]);
  return `({ say, sleep }) => {\n${lines.join("\n")}\nreturn ${graph};\n}, ${JSON.stringify(settings)}`;
}
