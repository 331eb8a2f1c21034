main:
  in: [key closure, key refund, run 2 outcome, run 2 steps]
  en: The two engines treat this resume differently. The text under the verdict describes both.
  zh: 两个引擎对这次恢复的处理不同，结论下方的正文会分别说明。
