/** The names in a drill. Within a story, no two nodes end in the same word. */
export interface Story {
  readonly schema: string;
  /** The key that the nodes write: as a number, and as a list. */
  readonly sum: string;
  readonly list: string;
  /** The nodes before, between and after the stages. */
  readonly spine: readonly [first: string, middle: string, last: string];
  readonly branch: { key: string; threshold: number; above: string; otherwise: string };
  readonly fork: { long: readonly [string, string]; short: string };
  readonly loop: { key: string; node: string };
  readonly sends: { key: string; item: string; items: readonly string[]; node: string };
}

export const STORIES: readonly Story[] = [
  {
    schema: "Order",
    sum: "fees",
    list: "done",
    spine: ["take_order", "update_ledger", "send_receipt"],
    branch: { key: "amount", threshold: 100, above: "ask_manager", otherwise: "auto_approve" },
    fork: { long: ["pack_box", "print_label"], short: "book_courier" },
    loop: { key: "attempts", node: "charge_card" },
    sends: { key: "basket", item: "product", items: ["mug", "tea", "pot"], node: "reserve_stock" },
  },
  {
    schema: "Trip",
    sum: "cost",
    list: "steps",
    spine: ["read_request", "save_plan", "send_quote"],
    branch: { key: "km", threshold: 500, above: "choose_plane", otherwise: "choose_train" },
    fork: { long: ["find_fare", "hold_seat"], short: "book_hotel" },
    loop: { key: "polls", node: "poll_agency" },
    sends: { key: "cities", item: "city", items: ["Rome", "Oslo", "Bern"], node: "get_weather" },
  },
  {
    schema: "Ticket",
    sum: "minutes",
    list: "log",
    spine: ["open_ticket", "add_note", "close_case"],
    branch: { key: "urgency", threshold: 50, above: "page_engineer", otherwise: "ask_bot" },
    fork: { long: ["search_docs", "rank_hits"], short: "load_account" },
    loop: { key: "pings", node: "ping_customer" },
    sends: { key: "services", item: "service", items: ["db", "api", "cdn"], node: "probe_health" },
  },
  {
    schema: "Article",
    sum: "credits",
    list: "edits",
    spine: ["read_brief", "save_version", "publish_post"],
    branch: { key: "words", threshold: 800, above: "trim_text", otherwise: "add_example" },
    fork: { long: ["draw_chart", "write_caption"], short: "check_facts" },
    loop: { key: "rounds", node: "revise_draft" },
    sends: { key: "locales", item: "locale", items: ["fr", "de", "ja"], node: "translate_page" },
  },
  {
    schema: "Release",
    sum: "seconds",
    list: "report",
    spine: ["fetch_source", "post_status", "tag_release"],
    branch: { key: "changes", threshold: 40, above: "full_scan", otherwise: "quick_look" },
    fork: { long: ["build_image", "run_tests"], short: "lint_code" },
    loop: { key: "tries", node: "await_runner" },
    sends: { key: "regions", item: "region", items: ["us", "eu", "ap"], node: "warm_cache" },
  },
];
