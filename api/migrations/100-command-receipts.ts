export const commandReceipts = `
create table command_receipts (
  key text primary key,
  fingerprint text not null,
  is_done boolean not null,
  sealed_answer text,
  expires_at timestamptz(3) not null
);
create index on command_receipts (expires_at);
`;
