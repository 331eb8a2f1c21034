import { catalogue } from "./catalogue.ts";

export const siteText = catalogue(
  {
    languageName: "English",
    languageShort: "EN",
    skip: "Skip to content",
    navigation: "Site",
    learn: "Learn",
    playground: "Playground",
    darkTheme: "Dark theme",
    chooseLanguage: "Choose a language",
    notFound: "No edge leads here",
    notFoundDetail: "There is no page at this address.",
    backHome: "Go to the lessons",
  },
  {
    languageName: "简体中文",
    languageShort: "中文",
    skip: "跳到正文",
    navigation: "站点导航",
    learn: "课程",
    playground: "演练场",
    darkTheme: "深色主题",
    chooseLanguage: "选择语言",
    notFound: "没有一条边通向这里",
    notFoundDetail: "这个地址下没有页面。",
    backHome: "去看课程",
  },
);
