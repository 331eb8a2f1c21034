no-ends:
  in: [ending, key attempts, key joke, key topic, key verdict, run 1 outcome, run 1 steps]
  en: JavaScript refuses to compile this graph. Python runs it, but its own drawing leaves out the jumps.
  zh: JavaScript 会拒绝编译这张图。Python 照常运行，只是它自己画的图会漏掉这些跳转。
