const FORMAT = "superstep-present";
const VERSION = 1;

export interface Channel<Message> {
  readonly send: (message: Message) => void;
  readonly close: () => void;
}

/** Joins this browser's windows that name the same topic. Another version's messages are ignored. */
export function openChannel<Message>(
  topic: string,
  receive: (message: Message) => void,
): Channel<Message> {
  const channel = new BroadcastChannel(`${FORMAT}:${topic}`);
  channel.onmessage = ({ data }: MessageEvent<Record<string, unknown> | null>): void => {
    if (data?.format === FORMAT && data.version === VERSION) receive(data.message as Message);
  };
  return {
    send: (message) => channel.postMessage({ format: FORMAT, version: VERSION, message }),
    close: () => channel.close(),
  };
}
