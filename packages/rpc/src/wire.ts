// What the client and the server must agree on.
import { LIMITS } from '@visual-uat/contracts';

export const CREDENTIAL_KEY = 'authorization';

export const credentialOf = (token: string): string => `Bearer ${token}`;

export const SIZE_OPTIONS = { 'grpc.max_receive_message_length': LIMITS.requestBytes };

export const serialize = (bytes: Uint8Array): Buffer => Buffer.from(bytes);

export const deserialize = (bytes: Buffer): Uint8Array => bytes;
