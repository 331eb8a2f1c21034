import { catalogue } from "./catalogue.ts";

export const searchText = catalogue(
  {
    search: "Search",
    placeholder: "Search the course",
    close: "Close",
    status: {
      idle: "Try a concept, an API name or an error's text.",
      searching: "Searching…",
      none: "Nothing found. Try fewer or other words.",
      failed: "The search index did not load. Check the connection, then reload the page.",
    },
    found: (count: number) => (count === 1 ? "1 page" : `${count} pages`),
  },
  {
    search: "搜索",
    placeholder: "搜索课程",
    close: "关闭",
    status: {
      idle: "可以搜概念、API 名称或报错信息。",
      searching: "正在搜索…",
      none: "没有找到。换个说法，或少用几个词试试。",
      failed: "搜索索引没能加载。请检查网络，然后刷新页面。",
    },
    found: (count) => `找到 ${count} 个页面`,
  },
);
