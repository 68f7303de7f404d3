/** The tabs that GraphiQL first opens with. The tests run each one. */
export const EXAMPLES = [
  `# You are asking as whoever is signed in to the site in this browser.
query WhoAmI {
  viewer {
    name
    surname
    institution { name }
  }
  site { name }
}`,
  `query OpenActivities {
  activities(first: 5, filter: { activityAvailabilityFilter: OpenForApplication, sDGs: [ClimateAction] }) {
    totalCount
    nodes {
      title
      offerEndDate
      placesLeft
      provider { name city }
    }
    pageInfo { hasNextPage endCursor }
  }
}`,
  `query CommunitiesWithActivities {
  communities(first: 3) {
    nodes {
      name
      memberCount
      activities(first: 2) {
        nodes { title viewerCanApply }
      }
    }
  }
}`,
];
