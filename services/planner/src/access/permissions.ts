// What a caller may do. Pure.
import type { Caller, Role } from '@visual-uat/api';
import { Refusal } from './refusal.ts';

/** Every role reads its project's runs and artifacts. */
export function requireRole({ role }: Caller, needed: Role): void {
  if (role !== needed && role !== 'admin') {
    throw new Refusal(
      403,
      `This needs a token with the role ${needed === 'admin' ? needed : `${needed} or admin`}, and this one has ${role}.`,
    );
  }
}

export function reaches(caller: Caller, project: string): boolean {
  return caller.project === undefined || caller.project === project;
}

/** The project that a request is about. Undefined, for all, only when the operator names none. */
export function projectsFor(caller: Caller, named: string | undefined): string | undefined {
  if (named !== undefined && !reaches(caller, named)) {
    throw new Refusal(403, `This token is for the project ${caller.project}, and not for ${named}.`);
  }
  return named ?? caller.project;
}

export function projectFor(caller: Caller, named: string | undefined): string {
  const project = projectsFor(caller, named);
  if (project === undefined) throw new Refusal(400, "Name a project: the operator's token belongs to none.");
  return project;
}
