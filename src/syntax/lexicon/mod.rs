//! The words of the language: the one list of keywords, and the one list of built-in functions.
//!
//! The grammar, the VS Code grammar and `docs/language.md` cannot be made from these lists, so the
//! tests here fail until they agree with them.

/// Defines an enum of words from a table. A row gives one or more `Variant = "spelling"`, and the
/// fields of the entry that they share.
macro_rules! words {
    (
        $(#[$attribute:meta])*
        pub enum $words:ident: $entry:ident;
        $( $($word:ident = $spelling:literal),+ { $($fields:tt)* } )+
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $words {
            $($($word,)+)+
        }

        impl $words {
            pub const ALL: &[Self] = &[$($(Self::$word,)+)+];

            /// The one that is spelt so, in any case.
            pub fn parse(text: &str) -> Option<Self> {
                let mut words = Self::ALL.iter().copied();
                words.find(|word| word.spelling().eq_ignore_ascii_case(text))
            }

            pub const fn spelling(self) -> &'static str {
                match self {
                    $($(Self::$word => $spelling,)+)+
                }
            }

            pub(super) fn entry(self) -> $entry {
                match self {
                    $($(Self::$word)|+ => $entry { $($fields)* },)+
                }
            }
        }

        impl std::fmt::Display for $words {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(self.spelling())
            }
        }
    };
}

mod builtin;
mod keyword;
mod properties;
#[cfg(test)]
mod tests;

pub use builtin::Builtin;
pub use keyword::Keyword;
pub use properties::Reservation;
