//! Moves the reader to a part of the page, as a link to an anchor would if routes did not use the hash.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

pub fn bring_forward(element: Element) {
    element.scroll_into_view();
    _ = element.set_attribute("tabindex", "-1");
    _ = element.unchecked_into::<HtmlElement>().focus();
}
