//! The columns of the domains whose members are rows. The model keeps only the rows' names.

use std::collections::BTreeMap;

use super::ModelBuilder;
use crate::model::{DomainId, ExprId};
use crate::syntax::tree::Name;

#[derive(Default)]
pub struct DomainTables {
    columns: BTreeMap<DomainId, Vec<DomainColumn>>,
}

pub struct DomainColumn {
    pub name: Name,
    pub domain: DomainId,
    /// For each row, the index of its cell in the domain.
    pub cells: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct ColumnId {
    pub table: DomainId,
    pub index: usize,
}

impl DomainTables {
    /// The columns of a domain. There are none unless it is a table.
    pub fn columns(&self, domain: DomainId) -> &[DomainColumn] {
        self.columns.get(&domain).map_or(&[], Vec::as_slice)
    }

    pub fn is_table(&self, domain: DomainId) -> bool {
        self.columns.contains_key(&domain)
    }

    pub fn column(&self, id: ColumnId) -> &DomainColumn {
        &self.columns[&id.table][id.index]
    }

    /// The column of this name in each table that has one.
    pub fn columns_named(&self, text: &str) -> Vec<ColumnId> {
        let mut found = Vec::new();
        for (&table, columns) in &self.columns {
            if let Some(index) = columns.iter().position(|column| column.name.text == text) {
                found.push(ColumnId { table, index });
            }
        }
        found
    }
}

impl ModelBuilder<'_> {
    pub fn add_table(&mut self, domain: DomainId, columns: Vec<DomainColumn>) {
        self.tables.columns.insert(domain, columns);
    }

    /// The index, in the column's domain, of the cell in the row with this index.
    pub fn cell(&mut self, column: ColumnId, row: ExprId) -> ExprId {
        let cells = &self.tables.column(column).cells;
        let graph = &mut self.model.graph;

        if let Some(row) = graph.constant(row) {
            // A row that has no value may be outside the table.
            let cell = cells.get(row as usize).copied().unwrap_or(0);
            return graph.number(cell as i64);
        }
        let cells = cells
            .iter()
            .map(|&cell| graph.number(cell as i64))
            .collect();
        graph.element(row, cells)
    }
}
