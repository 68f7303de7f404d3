export const amendments = `
create table amendments (
  number bigint generated always as identity primary key,
  subject_id text not null,
  status text not null,
  changes jsonb not null,
  rejection_reason text,
  proposer_id text not null references users,
  proposed_at timestamptz(3) not null
);
create index on amendments (subject_id, number);
create unique index on amendments (subject_id) where status = 'PendingApproval';
`;
