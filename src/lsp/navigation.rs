//! From a name to its declaration and its other uses.

use gen_lsp_types::{
    DefinitionParams, DocumentHighlight, DocumentHighlightParams, Location, Position,
    ReferenceParams,
};

use super::document::Analysis;
use crate::lower::Reference;

pub fn definition(analysis: &Analysis, params: DefinitionParams) -> Option<Location> {
    let reference = analysis.reference_at(params.text_document_position_params.position)?;
    Some(analysis.location(reference.declaration))
}

pub fn references(analysis: &Analysis, params: ReferenceParams) -> Vec<Location> {
    namesakes(analysis, params.text_document_position_params.position)
        .filter(|reference| {
            params.context.include_declaration || reference.span != reference.declaration
        })
        .map(|reference| analysis.location(reference.span))
        .collect()
}

pub fn highlights(analysis: &Analysis, params: DocumentHighlightParams) -> Vec<DocumentHighlight> {
    namesakes(analysis, params.text_document_position_params.position)
        .map(|reference| DocumentHighlight::new(analysis.range(reference.span), None))
        .collect()
}

/// Every name that has the same declaration as the one at a position.
pub fn namesakes(analysis: &Analysis, position: Position) -> impl Iterator<Item = &Reference> {
    let declaration = analysis
        .reference_at(position)
        .map(|reference| reference.declaration);
    analysis
        .compiled
        .references
        .iter()
        .filter(move |reference| Some(reference.declaration) == declaration)
}
