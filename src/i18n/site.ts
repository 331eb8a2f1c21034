import { catalogue } from "./catalogue.ts";

export const siteText = catalogue(
  {
    languageName: "English",
    languageShort: "EN",
    skip: "Skip to content",
    navigation: "Site",
    menu: "Menu",
    learn: "Learn",
    playground: "Playground",
    myths: "Myths",
    interview: "Interview",
    reference: "Reference",
    darkTheme: "Dark theme",
    notFound: "No edge leads to this page",
    backHome: "Go to the lessons",
  },
  {
    languageName: "简体中文",
    languageShort: "中文",
    skip: "跳到正文",
    navigation: "站点导航",
    menu: "菜单",
    learn: "课程",
    playground: "演练场",
    myths: "辨真假",
    interview: "面试",
    reference: "参考",
    darkTheme: "深色主题",
    notFound: "没有哪条边通向这个页面",
    backHome: "去看课程",
  },
);
