import type { JSX, Ref } from "preact";

interface Props {
  code: string;
  /** Shiki's HTML for this code. It comes from the build, never from the learner. */
  html?: string;
  /** How many lines it opens scrolled past. */
  skip: number;
  element: Ref<HTMLDivElement>;
}

export function StaticCode({ code, html, skip, element }: Props): JSX.Element {
  return (
    <div ref={element} class="static-code" tabIndex={0}>
      {skip > 0 && <i class="static-code-start" style={{ "--skip": skip }} />}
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
