export class DeadlinePassed extends Error {}

/** Nothing that the container promises is sure to settle. */
export function within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const late = (): void => reject(new DeadlinePassed(`No answer in ${milliseconds / 1000} s.`));
    const timer = setTimeout(late, milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
