import type { Program } from "../../engine/program.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import type { TraceEvent } from "../../trace/events.ts";
import { recordingOf, type Recording } from "../../trace/recording.ts";
import { openChannel } from "../channel.ts";

/**
 * Runs a program in the sandbox. Only the room's window does, and it hands the recording to
 * the notes, since a second run might take another path. Returns a function that stops.
 */
export function shareRecording(
  program: Program,
  runtime: Runtime,
  isNotes: boolean,
  use: (recording: Recording) => void,
): () => void {
  let made: Recording | undefined;
  const channel = openChannel<Recording | "wanted">(
    `recording:${JSON.stringify(program)}`,
    (message) => {
      if (message !== "wanted" && isNotes) use(message);
      else if (message === "wanted" && made) channel.send(made);
    },
  );
  if (isNotes) {
    channel.send("wanted");
    return channel.close;
  }

  const batches: (readonly TraceEvent[])[] = [];
  let wanted = true;
  const execution = runtime.start(program, (events) => {
    batches.push(events);
    if (!wanted || events.at(-1)?.type !== "exit") return;
    wanted = false;
    made = recordingOf(batches.flat());
    channel.send(made);
    use(made);
    execution.stop();
  });
  return () => {
    wanted = false;
    execution.stop();
    channel.close();
  };
}
