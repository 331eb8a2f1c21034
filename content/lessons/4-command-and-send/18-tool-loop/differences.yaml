errors:
  in: [key messages, run 1 outcome, run 1 steps, run 2 outcome, run 2 steps]
  en: The two languages give `ToolNode` different defaults, and word its errors differently. In Python this program runs twice, to compare two settings.
  zh: 两种语言里 `ToolNode` 的默认行为不同，报错的措辞也不同。Python 版会运行两次，对比两种设置。
