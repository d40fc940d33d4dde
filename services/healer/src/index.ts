import type { HealerService } from '@visual-uat/contracts';
import type { Logger } from '@visual-uat/telemetry';
import { rank } from './rank.ts';

export function createHealer(logger: Logger): HealerService {
  return {
    async Rank(request) {
      const ranking = rank(request);
      logger.info({ correlationId: request.correlationId, best: ranking[0] }, 'candidates ranked');
      return { ranking };
    },
  };
}
