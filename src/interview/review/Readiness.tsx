import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { reviewText } from "../../i18n/review.ts";
import { topicText } from "../../i18n/topics.ts";
import { AREAS, type Area, type Topic } from "../topics.ts";
import type { Entry } from "./queue.ts";
import { readinessOf, standingOf, type Standing } from "./topic-readiness.ts";
import "./Readiness.css";

interface Props {
  lang: Language;
  all: readonly Entry[];
  now: number;
}

export function Readiness({ lang, all, now }: Props): JSX.Element {
  const text = reviewText[lang].readiness;
  const names = topicText[lang];
  const areas = (Object.keys(AREAS) as Area[]).map((area) => ({
    area,
    topics: (Object.keys(AREAS[area]) as Topic[])
      .map((topic) => ({ topic, ...readinessOf(all, topic, now) }))
      .filter(({ standings }) => standings.length > 0),
  }));

  function tally(standings: readonly Standing[]): string {
    const count = (wanted: Standing): number => standings.filter((each) => each === wanted).length;
    const known = text.known(count("known"), standings.length);
    return count("shaky") > 0 ? `${known} · ${text.shaky(count("shaky"))}` : known;
  }

  return (
    <section class="readiness" aria-labelledby="readiness">
      <h2 id="readiness">{text.title}</h2>
      <p class="study-tally">{tally(all.map(({ history }) => standingOf(history, now)))}</p>
      <p>{text.about}</p>
      {areas
        .filter(({ topics }) => topics.length > 0)
        .map(({ area, topics }) => (
          <div key={area}>
            <h3>{names.areas[area]}</h3>
            <ul>
              {topics.map(({ topic, standings, revisit }) => (
                <li key={topic} data-topic={topic}>
                  <span>{names.topics[topic]}</span>
                  <small>{tally(standings)}</small>
                  <span class="readiness-bar" aria-hidden="true">
                    {standings.map((standing, index) => (
                      <span key={index} data-standing={standing} />
                    ))}
                  </span>
                  {revisit.map(({ href, title }) => (
                    <a key={href} href={href}>
                      {text.revisit(title)}
                    </a>
                  ))}
                </li>
              ))}
            </ul>
          </div>
        ))}
    </section>
  );
}
