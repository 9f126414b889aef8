"""The least that FastAPI could do in place of three routes: no logs, metrics, limits or tokens."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import ms_toollib
from fastapi import FastAPI
from pydantic import BaseModel
from sqlalchemy import Column, Integer, MetaData, Table, bindparam, insert, select, update
from sqlalchemy.ext.asyncio import create_async_engine

ROWS = 1000

_TOOLLIB_CELLS = {"#": 10, "F": 10} | {str(number): number for number in range(9)}

_rows = Table("rows", MetaData(), Column("id", Integer, primary_key=True), Column("n", Integer))
_LOCK = select(_rows.c.n).where(_rows.c.id == bindparam("row")).with_for_update()
_UPDATE = update(_rows).where(_rows.c.id == bindparam("row"))


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    url = os.environ["DATABASE_URL"].replace("postgresql:", "postgresql+asyncpg:")
    app.state.engine = create_async_engine(url, pool_size=16)
    async with app.state.engine.begin() as connection:
        await connection.run_sync(_rows.create)
        await connection.execute(insert(_rows), [{"id": row, "n": 0} for row in range(ROWS)])
    yield
    await app.state.engine.dispose()


app = FastAPI(lifespan=_lifespan, openapi_url=None)


class Position(BaseModel):
    board: list[str]
    mines: int


@app.get("/empty")
async def empty() -> dict[str, int]:
    return {}


@app.post("/analysis")
async def analysis(position: Position) -> list[list[float]]:
    board = [[_TOOLLIB_CELLS[cell] for cell in row] for row in position.board]
    return ms_toollib.cal_probability_onboard(board, position.mines)[0]


@app.post("/rows/{row}")
async def lock_and_update(row: int) -> dict[str, int]:
    async with app.state.engine.begin() as connection:
        n = await connection.scalar(_LOCK, {"row": row}) + 1
        await connection.execute(_UPDATE, {"row": row, "n": n})
    return {"n": n}
