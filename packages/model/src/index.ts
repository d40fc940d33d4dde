export * from './claude.ts';
export * from './question.ts';
