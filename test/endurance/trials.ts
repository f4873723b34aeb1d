/** Each yields its results as lines, and throws at the first thing that does not hold. */
export type Trials = Record<string, () => AsyncIterable<string>>;

function giveUp(why: string): never {
  console.error(why);
  process.exit(1);
}

export const countOf = (typed: string) =>
  /^[1-9]\d*$/.test(typed) ? Number(typed) : giveUp(`"${typed}" is not a count.`);

/** Runs the trials that are named, or all of them, and ends the process. */
export async function runTrials(
  trials: Trials,
  named: string[],
  { before, after }: { before?: () => Promise<unknown>; after?: () => Promise<unknown> } = {},
) {
  const names = named.length > 0 ? named : Object.keys(trials);
  if (!names.every((name) => Object.hasOwn(trials, name)))
    giveUp(`The trials are ${Object.keys(trials).join(', ')}.`);

  await before?.();
  let failures = 0;
  for (const name of names) {
    try {
      for await (const line of trials[name]!()) console.log(`${name}: ${line}`);
    } catch (error) {
      failures++;
      console.log(`${name}: FAILED`, error);
    }
  }
  await after?.();
  console.log(`${names.length - failures} passed, ${failures} failed`);
  process.exit(failures > 0 ? 1 : 0);
}
