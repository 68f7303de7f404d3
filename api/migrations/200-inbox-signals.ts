export const inboxSignals = `
-- Whose inbox each transaction changed, for the last minute or so.
create table inbox_signals (
  user_id text not null,
  transaction_id xid8 not null default pg_current_xact_id(),
  made_at timestamptz not null default clock_timestamp()
);
create index on inbox_signals (transaction_id);

create function signal_inboxes() returns trigger language plpgsql as $$ begin
  insert into inbox_signals (user_id) select distinct recipient_id from changed;
  return null;
end $$;
create trigger signal_new after insert on notifications
  referencing new table as changed for each statement execute function signal_inboxes();
create trigger signal_marked after update on notifications
  referencing new table as changed for each statement execute function signal_inboxes();
`;
