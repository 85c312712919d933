/** The icons of a Sun and of a Moon. */
export const BODIES = {
  exact:
    "M12 8a4 4 0 100 8 4 4 0 000-8M12 2.5v2m0 15v2M2.5 12h2m15 0h2M5.3 5.3l1.4 1.4m10.6 10.6l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  near: "M10.5 4.5a7.8 7.8 0 109 9.5 6.8 6.8 0 01-9-9.5",
};
