/** Holds `light` or `dark`. The server reads it, so a page never flashes in the other theme. */
export const THEME_COOKIE = "kba-theme";
