import { Component, type ComponentChildren } from "preact";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import type { Cursor, Position } from "../stores/cursor.ts";

interface Props {
  cursor: Cursor;
  lang: Language;
  children: ComponentChildren;
}

/** Puts a notice in place of a view that throws, and tries again at the next step or trace. */
export class ViewGuard extends Component<Props, { failedAt?: Position }> {
  override componentDidCatch(error: unknown): void {
    reportError(error);
    this.setState({ failedAt: this.props.cursor.position.peek() });
  }

  override render(): ComponentChildren {
    const { cursor, lang, children } = this.props;
    const { failedAt } = this.state;
    if (!failedAt || failedAt !== cursor.position.value) return children;
    return (
      <p class="notice" data-warning data-view-failed>
        <span role="status">{inspectorText[lang].viewFailed}</span>
      </p>
    );
  }
}
