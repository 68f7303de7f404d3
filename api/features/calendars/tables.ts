export interface CalendarFeedTable {
  userId: string;
  secret: string;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    calendarFeeds: CalendarFeedTable;
  }
}
