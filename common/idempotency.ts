export const IDEMPOTENCY_HEADER = 'idempotency-key';
