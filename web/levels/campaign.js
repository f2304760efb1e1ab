// The campaign, as Python listed it when the page was built.

const CARDS = FIRST_SIGHT.campaign.flatMap(({ title, cards }) =>
  cards.map((card, index) => ({
    ...card,
    chapter: title,
    number: `${index + 1} of ${cards.length}`,
  })),
);

export const PARS = Object.fromEntries(CARDS.map(({ key, par }) => [key, par]));

/** @param {string} key */
export function campaignCard(key) {
  return CARDS.find((card) => card.key === key);
}

/** @param {string} key */
export function nextCampaignCard(key) {
  return CARDS.find((_, index) => CARDS[index - 1]?.key === key);
}
