/** Absent on plain HTTP and in some private windows. In a sandboxed frame, even asking throws. */
export function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}
