import { signal } from "@preact/signals";
import type { Bench } from "../workbench/stores/bench.ts";
import { openChannel, type Channel } from "./channel.ts";
import { confine, neighbour, type Beats, type Place } from "./place.ts";

/** What the room is looking at. */
export type Screen = "slides" | "demo";

interface State {
  readonly place: Place;
  readonly screen: Screen;
  readonly blank: boolean;
}

/** The demo lives in the room's window, so the notes ask that window to work it. */
type DemoRequest = "next" | "previous" | "putBack";
type Message = State | DemoRequest | "where";

/** How far a talk has come, kept the same in both of its windows. */
export class Talk {
  readonly state;
  readonly beats: Beats;
  /** Set once the demo has been opened in this window. */
  bench?: Bench;
  readonly #isNotes: boolean;
  #channel?: Channel<Message>;

  constructor(beats: Beats, place: Place, isNotes: boolean) {
    this.beats = beats;
    this.#isNotes = isNotes;
    this.state = signal<State>({ place, screen: "slides", blank: false });
  }

  /** Notes that open never move the room. Returns a function that disconnects. */
  connect(topic: string): () => void {
    const channel = openChannel<Message>(topic, (message) => this.#receive(message));
    this.#channel = channel;
    channel.send(this.#isNotes ? "where" : this.state.peek());
    return channel.close;
  }

  goTo(place: Place): void {
    this.#change({ place: confine(place, this.beats), screen: "slides", blank: false });
  }

  /** In the demo this steps through its run first, and past either end returns to the slides. */
  move(by: 1 | -1): void {
    const { place, screen, blank } = this.state.peek();
    if (blank) return this.#change({ blank: false });
    if (screen === "slides") return this.goTo(neighbour(place, by, this.beats) ?? place);
    if (this.#isNotes) return this.#channel?.send(by > 0 ? "next" : "previous");
    const cursor = this.bench?.desk.peek().cursor;
    const step = cursor?.position.peek().step;
    if (step?.run.steps[step.index + by]) cursor?.move(by);
    else this.goTo((by > 0 && neighbour(place, by, this.beats)) || place);
  }

  show(screen: Screen): void {
    this.#change({ screen, blank: false });
  }

  toggleBlank(): void {
    this.#change({ blank: !this.state.peek().blank });
  }

  /** Returns the demo's open tab to the code it began with. */
  putBack(): void {
    if (this.state.peek().screen !== "demo") return;
    if (this.#isNotes) this.#channel?.send("putBack");
    else this.bench?.desk.peek().reset();
  }

  #change(change: Partial<State>): void {
    this.state.value = { ...this.state.peek(), ...change };
    this.#channel?.send(this.state.peek());
  }

  #receive(message: Message): void {
    if (typeof message === "object") {
      this.state.value = { ...message, place: confine(message.place, this.beats) };
    } else if (this.#isNotes) return;
    else if (message === "where") this.#channel?.send(this.state.peek());
    else if (message === "putBack") this.putBack();
    else this.move(message === "next" ? 1 : -1);
  }
}
