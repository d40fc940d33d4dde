import { z } from 'zod';

export const ROLES = ['run', 'review', 'admin'] as const;

export const roleSchema = z.enum(ROLES, { error: `must be one of: ${ROLES.join(', ')}` });

export const projectSchema = z.string().regex(/^[A-Za-z0-9][\w./-]{0,99}$/, {
  error: 'must be 1 to 100 letters, digits, dots, dashes, underscores or slashes',
});

export const tokenRequestSchema = z.strictObject({
  project: projectSchema.optional().describe("Default: the caller's own"),
  role: roleSchema,
  name: z
    .string()
    .regex(/^\P{C}{0,100}$/u, { error: 'must be one line of 100 characters at most' })
    .default(''),
});

export const tokenSchema = z.object({
  id: z.string(),
  project: z.string(),
  role: roleSchema,
  name: z.string(),
  createdAt: z.number(),
  revokedAt: z.number().optional(),
});

export const newTokenSchema = tokenSchema.extend({ token: z.string().describe('Shown this once') });

export const callerSchema = z.object({
  project: z.string().optional().describe("Absent for the operator's token, which reaches every project"),
  role: roleSchema,
});

/** RFC 9457 */
export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  correlationId: z.string(),
});

export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), nextCursor: z.string().optional().describe('Absent on the last page') });

export interface Page<Item> {
  items: Item[];
  nextCursor?: string;
}

export type Role = z.infer<typeof roleSchema>;
export type Caller = z.infer<typeof callerSchema>;
export type Token = z.infer<typeof tokenSchema>;
export type NewToken = z.infer<typeof newTokenSchema>;
