export const activityTimes = `
alter table activities add revision_id text references activities on delete set null;
create index on activities (revision_id) where revision_id is not null;
alter table amendments add decided_at timestamptz(3);
alter table enrollments
  add notes_version integer not null default 1,
  add offer_due_at timestamptz(3),
  add rank_at_close integer;

-- A server may lack a zone's name, and then counts back from the stored midnight.
update activities set period_ends_at = case
    when lower(time_zone) in (select lower(name) from pg_timezone_names)
      then (period_end_date + end_time::time) at time zone time_zone
    else period_ends_at - interval '24 hours' + end_time::interval end
  where end_time is not null and period_end_date is not null;
update activities set window_closes_at = period_ends_at where window_closes_at > period_ends_at;

-- Offers to applicants end with their activity. Invitations keep the time that they were given.
update enrollments
  set offer_due_at = offer_expires_at, offer_expires_at = least(offer_expires_at, period_ends_at)
  from activities
  where activities.id = activity_id and state = 'Offered' and terms_version is not null
    and offer_expires_at - make_interval(hours => offer_hours) < period_ends_at;

update enrollments set rank_at_close = 0
  where state = 'Expired' and id in (select entity_id from audit_entries where type = 'enrollment.closed');
`;
