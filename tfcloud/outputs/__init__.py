"""GeoTIFF, netCDF, pictures and tables, and which of them are finished."""
