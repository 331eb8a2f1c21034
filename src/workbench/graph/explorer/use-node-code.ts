import { batch } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { GraphNode } from "../../../trace/events.ts";
import type { Desk } from "../../stores/desk.ts";

/**
 * Has the editor show a node's code, again when one of `occasions` changes. Returns whether the code
 * could not be found.
 */
export function useNodeCode(
  desk: Desk,
  node: GraphNode | undefined,
  occasions: readonly unknown[],
): boolean {
  const [missing, setMissing] = useState(false);
  useEffect(() => {
    setMissing(false);
    if (!node) return;
    let wanted = true;
    const finder =
      desk.language === "python"
        ? import("../../editor/python-node-code.ts")
        : import("../../editor/node-code.ts");
    finder.then(
      ({ findNodeCode }) => {
        if (!wanted) return;
        const lines = findNodeCode(node, desk.draft.program.value, desk.shown.value.program);
        batch(() => {
          if (lines) desk.chosenFile.value = lines.file;
          desk.spotlight.value = lines;
        });
        setMissing(!lines);
      },
      () => setMissing(wanted),
    );
    return () => {
      wanted = false;
      desk.spotlight.value = undefined;
    };
  }, [desk, node?.name, ...occasions]);
  // An edit moves the lines.
  useEffect(() => desk.draft.program.subscribe(() => (desk.spotlight.value = undefined)), [desk]);
  return missing;
}
