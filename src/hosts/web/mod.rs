//! The web page as a host: the real box and its display's model, for the scripts in `web/`.
//!
//! What is more than a number or a picture crosses as JSON, which `web/types.d.ts` describes.

mod advice;
mod catalogue;
mod choice;
mod draft;
mod edit;
mod link;
mod offer;
mod picture;
mod speaker;
mod talebox;
mod worksheet;
