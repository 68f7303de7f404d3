/**
 * Makes a table that says how many rows have each pair of values, so that a count need not read them.
 * Triggers keep it, a statement at a time, and so rebuild it in a restore: backups leave it out.
 */
export function tally(name: `${string}_tallies`, table: string, keys: [string, string]): string {
  const [columns, [first, second]] = [keys.join(', '), keys];
  // In order, so that two statements never wait for each other's rows.
  const add = (changes: string): string => `
    insert into ${name} select ${columns}, sum(change) from (${changes}) as changes
    group by 1, 2 having sum(change) <> 0 order by 1, 2
    on conflict (${columns}) do update set count = ${name}.count + excluded.count;`;
  const added = `select ${columns}, 1 as change from added`;
  const removed = `select ${columns}, -1 as change from removed`;

  return `
create table ${name} (
  ${first} text not null,
  ${second} text not null,
  count integer not null,
  primary key (${columns})
);
create function keep_${name}() returns trigger language plpgsql as $$ begin
  if tg_op = 'INSERT' then ${add(added)}
  elsif tg_op = 'DELETE' then ${add(removed)}
  else ${add(`${added} union all ${removed}`)}
  end if;
  return null;
end $$;
create trigger tally_inserts after insert on ${table} referencing new table as added
  execute function keep_${name}();
create trigger tally_updates after update on ${table} referencing old table as removed new table as added
  execute function keep_${name}();
create trigger tally_deletes after delete on ${table} referencing old table as removed
  execute function keep_${name}();`;
}
