import type { JSX } from "preact";

interface Props {
  code: string;
  /** Shiki's HTML for this code. It comes from the build, never from the learner. */
  html?: string;
  onScroll: (top: number) => void;
}

export function StaticCode({ code, html, onScroll }: Props): JSX.Element {
  return (
    <div
      class="static-code"
      tabIndex={0}
      onScroll={(event) => onScroll(event.currentTarget.scrollTop)}
    >
      {html ? (
        <div dangerouslySetInnerHTML={{ __html: html }} />
      ) : (
        <pre>
          <code>{code.split("\n").map((line) => [<span class="line">{line}</span>, "\n"])}</code>
        </pre>
      )}
    </div>
  );
}
