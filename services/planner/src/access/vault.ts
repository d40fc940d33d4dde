import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

export type Secrets = Record<string, string>;

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';

/** Keeps what the database holds of a run's secrets unreadable without a key that the database does not have. */
export class Vault {
  private readonly sealingKey: Buffer;
  private readonly digestKey: Buffer;

  constructor(passphrase: string) {
    const keyFor = (use: string): Buffer => Buffer.from(hkdfSync('sha256', passphrase, 'visual-uat', use, 32));
    this.sealingKey = keyFor('secrets');
    this.digestKey = keyFor('digests');
  }

  seal(secrets: Secrets, runId: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.sealingKey, nonce).setAAD(Buffer.from(runId));
    const body = Buffer.concat([cipher.update(JSON.stringify(secrets)), cipher.final()]);
    return [FORMAT, ...[nonce, cipher.getAuthTag(), body].map((part) => part.toString('base64'))].join('.');
  }

  open(sealed: string, runId: string): Secrets {
    const [, nonce = '', tag = '', body = ''] = sealed.split('.');
    const decipher = createDecipheriv(CIPHER, this.sealingKey, Buffer.from(nonce, 'base64')).setAAD(Buffer.from(runId));
    decipher.setAuthTag(Buffer.from(tag, 'base64'));
    return JSON.parse(Buffer.concat([decipher.update(body, 'base64'), decipher.final()]).toString());
  }

  /** For a text that holds secrets: a plain hash would let someone with the database try guesses. */
  digest(text: string): string {
    return createHmac('sha256', this.digestKey).update(text).digest('hex');
  }
}
