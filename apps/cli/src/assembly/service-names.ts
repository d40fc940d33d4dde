export const SERVICE_NAMES = ['planner', 'executor', 'differ', 'evaluator', 'healer'] as const;

export type ServiceName = (typeof SERVICE_NAMES)[number];
