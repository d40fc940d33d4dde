// Which tests may not execute at the same time. Pure.
import type { ExecuteJob } from '@visual-uat/contracts';

export interface Locks {
  /** While a test holds one of these, no other holds it in any way. */
  sole: string[];
  /** Any number of tests may hold these together. */
  shared: string[];
}

/**
 * A reset wipes the data under every test of its target, so a test that resets has the target to itself. One that does
 * not reset only has to be kept from those that do.
 */
export function locksOf({ ref, plan, base, current }: ExecuteJob): Locks | undefined {
  const named = (plan?.needs?.locks ?? []).map((name) => `lock ${name}`);
  const data = [base, current].flatMap((target) =>
    target?.reset ? `data ${target.url ? new URL(target.url).origin : ref?.runId}` : [],
  );
  if (named.length + data.length === 0) return undefined;
  return plan?.needs?.skipsReset
    ? { sole: named.sort(), shared: data }
    : { sole: [...named.sort(), ...data], shared: [] };
}

/** Of those who wait, in their order. One that has to wait keeps its locks from those behind it, and so gets its turn. */
export function mayStart<Waiter extends { locks: Locks }>(waiting: Waiter[], held: Locks[]): Waiter[] {
  const sole = new Set(held.flatMap((locks) => locks.sole));
  const shared = new Set(held.flatMap((locks) => locks.shared));
  return waiting.filter(({ locks }) => {
    const isFree =
      !locks.sole.some((name) => sole.has(name) || shared.has(name)) && !locks.shared.some((name) => sole.has(name));
    for (const name of locks.sole) sole.add(name);
    for (const name of locks.shared) shared.add(name);
    return isFree;
  });
}
