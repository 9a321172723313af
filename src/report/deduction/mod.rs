//! Deductions and hints as text and JSON.
