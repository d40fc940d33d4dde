/** `20261225-200506-123a9f04c7e`: the time in UTC to the millisecond, so that ids sort by age, and a random tail. */
export function newRunId(timestamp: number): string {
  const digits = new Date(timestamp).toISOString().replace(/\D/g, '');
  return `${digits.slice(0, 8)}-${digits.slice(8, 14)}-${digits.slice(14)}${crypto.randomUUID().slice(0, 8)}`;
}

export const RUN_ID = /^\d{8}-\d{6}-[0-9a-f]+$/;
