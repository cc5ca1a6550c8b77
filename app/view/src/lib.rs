//! What Ranklab's views show, worked out without a browser.
