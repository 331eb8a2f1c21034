mistake:
  in:
    [
      ending,
      key attempts,
      key max_attempts,
      key question,
      key source_id,
      key status,
      run 1 outcome,
      run 1 steps,
    ]
  en: Python's default limit is 10,007, not 25. So this program asks for a low limit, and runs past it.
  zh: Python 的默认上限是 10007，不是 25。所以这个程序设的是一个较低的上限，结果没拦住。
