export const searchDates = String.raw`
-- When a post was written, or when an activity ends unless it is cancelled. With it, a search
-- chooses and weighs its matches without reading their tables.
alter table search_index add column dated_at timestamptz(3);

create function search_date(item_id text, kind text) returns timestamptz language plpgsql stable as $$
begin
  return case kind
    when 'Post' then (select created_at from messages where id = item_id)
    when 'Activity' then (select period_ends_at from activities where id = item_id and cancelled_at is null) end;
end $$;

create or replace procedure index_item(id text, kind text, title text, keywords text, summary text, body text)
language sql as $$
  insert into search_index values ($1, $2,
    word_forms($3, 'A') || word_forms($4, 'B') || word_forms($5, 'C')
      || word_forms(regexp_replace($6, '\]\([^)\s]*\)', ' ', 'g'), 'D'),
    plain_words(fold(concat_ws(' ', $3, $4, $5))), search_date($1, $2))
  on conflict (id) do update set words = excluded.words, heading = excluded.heading, dated_at = excluded.dated_at
$$;

create or replace trigger search_index after insert
  or update of status, title, keywords, location, offer_type, short_description, description, learning_outcomes,
    period_ends_at, cancelled_at
  on activities for each row when (new.status = 'Approved') execute function keep_search_index();

drop index search_index_words_idx, search_index_heading_idx;
update search_index set dated_at = search_date(id, kind);

-- Posts far outnumber the rest, and a search for anything else should not read them.
create index on search_index using gin (words) where kind = 'Post';
create index on search_index using gin (words) where kind <> 'Post';
create index on search_index using gin (heading gin_trgm_ops);
create index on search_index (dated_at, id) where kind = 'Post';
`;
