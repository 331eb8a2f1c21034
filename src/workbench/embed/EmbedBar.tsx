import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { shareText } from "../../i18n/share.ts";
import { writeLink } from "../../learner/share/link.ts";
import { Icon } from "../controls/Icon.tsx";
import { addressOf } from "../share/addresses.ts";
import type { Bench } from "../stores/bench.ts";
import type { Embedded } from "./embedded.ts";

interface Props {
  bench: Bench;
  embedded: Embedded;
  lang: Language;
}

/** What is embedded, and the way to it on the site. A frame stores nothing, so edits go by link. */
export function EmbedBar({ bench, embedded, lang }: Props): JSX.Element {
  const { title, link, lesson } = embedded;
  const { draft, language } = bench.desk.value;
  const { edited, program } = draft;
  const lessonHref = lesson && lesson.href + (language === "python" ? "?code=python" : "");
  const sent = edited.value
    ? writeLink({ files: program.value, exercise: link?.shared.exercise })
    : link;
  const href = typeof sent === "object" ? addressOf("playground", lang, sent.fragment) : lessonHref;

  return (
    <div class="embed-bar">
      <strong title={title}>{title}</strong>
      {href && (
        <a href={href}>
          {shareText[lang].embed.open}
          <Icon name="arrow" />
        </a>
      )}
    </div>
  );
}
