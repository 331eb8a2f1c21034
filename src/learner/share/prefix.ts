/** How a link's fragment begins. It stands alone so that any page's script can afford it. */
export const LINK_PREFIX = "#share-";
