//! Any markup as a page of its own.

use askama::Template;

use super::rendered;
use crate::markup::Markup;

#[derive(Template)]
#[template(path = "article.html", config = "src/report/html/askama.toml")]
struct Article<'a> {
    title: &'a str,
    /// Its renderer has escaped it.
    body: String,
}

impl Markup {
    /// A web page that needs no other file.
    pub fn page(&self, title: &str) -> String {
        let body = self.html();
        rendered(&Article { title, body })
    }
}
